"""What Pirates Gold asks, beside the kinds and stages that `sevenseas.table.prompt` has for every game."""

DOOM_ROLL = "doom roll"
SAIL = "sail"  # with the player's own ship, in the hand unless the prompt steers
STORM = "storm"  # the same with a rival's, whose port is the subject once it is chosen
MONSTER = "monster"
LOOK = "look"  # at a new chest

# Stages of SAIL and STORM.
COSTLY = "costly"  # a press will end the move, and lose the chest
WHICH_DROP = "which drop"  # the chest must be put on one of the squares where it could be lost
UNFELT = "unfelt"  # the ship has been lifted for a while, or is not in a well
CHECK_SHIPS = "check ships"  # another ship was disturbed, so a second press is needed
GUESS = "guess"  # the ship may be on a square whose sensor is set aside; the helm's click says that it is

# Subjects of PIECES: the chores that follow a right move.
BOT_MOVED = "bot moved"
BANKED = "banked"
SCRAPED = "scraped"
SUNK = "sunk"
