"""What Pirates Gold asks, beside the kinds and stages that `sevenseas.table.prompt` has for every game."""

DOOM_ROLL = "doom roll"
SAIL = "sail"  # with the player's own ship, in the hand unless the prompt steers
STORM = "storm"  # the same with a rival's, whose port is the subject once it is chosen
MONSTER = "monster"
HAND_OVER = "hand over"  # a stolen chest
BLIND_SQUARE = "blind square"  # its sensor is set aside, so a press says that its piece is right
LOOK = "look"  # at a new chest

# Stages of SAIL and STORM.
COSTLY = "costly"  # a press will end the move, and lose the chest
WHICH_DROP = "which drop"  # the chest must be put on one of the squares where it could be lost
UNFELT = "unfelt"  # the ship has been lifted for a while, or is not in a well
SAILED_ON = "sailed on"  # since the move was saved; a press ends it here instead
GUESS = "guess"  # the ship may be on a square whose sensor is set aside; the helm's click says that it is

# Subjects of PIECES: the chores that follow a right move.
BOT_MOVED = "bot moved"
BANKED = "banked"
SCRAPED = "scraped"
SUNK = "sunk"
TAKEN_BACK = "taken back"
SET_OUT = "set out"
