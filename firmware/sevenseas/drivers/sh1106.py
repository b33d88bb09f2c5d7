"""The SH1106's commands. It takes a picture one page of eight lines at a time."""

SET_UP = (
    b"\xd5\x80"  # clock
    b"\xa8\x3f\xd3\x00\x40"  # 64 lines, from the first
    b"\xad\x8b"  # its own converter makes the panel's voltage
    b"\xa1\xc8\xda\x12"  # the same way up as an SSD1306
    b"\x81\xff\xd9\x22\xdb\x35"  # contrast, precharge and deselect level
    b"\xa4\xa6"  # show the memory, not inverted
)
FIRST_PAGE = b"\xb0\x02\x10"  # add the page to the first byte; the panel starts at column 2 of 132
DISPLAY_ON = b"\xaf"
