"""What `watch` passes. The sensing study allows for a board that only just does."""

LEVELS = {"chest": 212, "ship": 373, "laden": 559}  # counts, computed for a DRV5055A1
LEVEL_TOLERANCE = 0.15
MOST_NOISE = 5
MOST_LIGHT_SHIFT = 7
MOST_WAIT_ERROR = 3
MOST_DRIFT_MT = 0.15
DRIFT_MINUTES = 60
