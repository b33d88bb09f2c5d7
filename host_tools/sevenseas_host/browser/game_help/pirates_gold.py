"""The page's help for Pirates Gold."""

from sevenseas.games.pirates_gold.rules.game import PiratesGold
from sevenseas.games.pirates_gold.rules.house import HAZARDS, PUBLISHED_TARGETS
from sevenseas.games.pirates_gold.scenes import prompt_kinds as asks
from sevenseas.grid import PORTS, name_of, square_of
from sevenseas.sensing.pieces import CHEST, LADEN, SHIP
from sevenseas.show import styles
from sevenseas.words import N_, _, ngettext
from sevenseas_host.browser.game_help.general import GameHelp, Still

_SAILING = (
    (
        N_("Your turn"),
        N_(
            "Press your button to roll. Sail up to that many squares, turning as you like but never "
            "diagonally, and press again. You may also stay where you are. You cannot enter an island, "
            "another port, or a square with a ship or the monster on it. You may cross his empty lair, but "
            "not stop there."
        ),
    ),
    (
        N_("Chests and reefs"),
        N_(
            "An empty ship that reaches a chest takes it and stops. A ship carries one chest, and cannot "
            "then enter another's square. Reefs do an empty ship no harm, but they scrape a chest off: it "
            "stays on the square before the reef, and the ship sails on."
        ),
    ),
)
_DOOM_DIE = (
    N_("The doom die"),
    N_(
        "If you rolled a 1 or a 4, roll the doom die after your move. It brings one of the things below, "
        "and you may always choose to do nothing."
    ),
)
_DOOMS = {
    "monster": (
        N_("The monster"),
        N_(
            "Steer him up to the number shown. He keeps out of islands and ports. A ship that he meets "
            "sinks, even yours: its chest stays there, it goes back to port, and he goes back to his lair."
        ),
    ),
    "storm": (
        N_("A storm"),
        N_(
            "Sail one rival's ship that is out of port, up to the number shown and by the usual rules. Try "
            "blowing it over a reef."
        ),
    ),
    "pirate": (
        N_("The pirate"),
        N_("Choose a rival, and take one of their banked chests. The board picks which."),
    ),
}
_WITHOUT = {
    "monster": N_("The monster never leaves his lair."),
    "storm": N_("There are no storms."),
    "pirate": N_("There is no pirate."),
}


class PiratesGoldHelp(GameHelp):
    # Translators: up to 5 letters, on the helm's key that shows your gold.
    peek = N_("GOLD")
    moves = (asks.SAIL,)
    moves_a_rival = (asks.STORM,)
    looks = (asks.LOOK,)
    unfelt_chores = (asks.HAND_OVER, asks.BLIND_SQUARE)
    drops = (asks.WHICH_DROP,)
    bot_chores = (asks.BOT_MOVED,)
    lights = (
        (styles.CALL, N_("Press this corner's button. In a storm, a ship that you may blow")),
        (styles.SHIP, N_("The ship of this colour")),
        (styles.REACH, N_("In reach")),
        (styles.COSTLY, N_("In reach, but it costs the chest. For the monster, a ship that he can sink")),
        (styles.TREASURE, N_("A chest")),
        (styles.REEF, N_("A reef")),
        (styles.MONSTER, N_("The monster")),
        (styles.HINT, N_("A hint, or where a lesson wants you")),
        (styles.PUT_CHEST, N_("Put a chest here")),
        (styles.LIFT, N_("Take the piece from here, to finish a move")),
        *GameHelp.lights[1:],
    )

    def rules(self, game: PiratesGold | None, names: dict[str, str]) -> list[tuple[str, str]]:
        aim = _(
            "Fetch chests and bring them home to your corner, which is your port. The first to have "
            "%(target)d gold in port wins. A chest holds 0, 2, 3 or 4, and only whoever banks it learns "
            "which. If every chest is banked and nobody has enough, the richest wins."
        )
        found = [(_("The aim"), aim % {"target": game.target if game else PUBLISHED_TARGETS[0]})]
        dooms = [each for each in HAZARDS if not game or any(face.startswith(each) for face in game.dooms)]
        house = [_(_WITHOUT[each]) for each in HAZARDS if each not in dooms]
        for port, gold in game.head_start.items() if game else ():
            words = _("%(player)s starts with %(gold)d gold, which cannot be stolen.")
            house += [words % {"player": names[port], "gold": gold}] * (gold > 0)
        found += [(_("House rules"), " ".join(house))] * bool(house)
        rest = [*_SAILING, *[_DOOM_DIE] * bool(dooms), *(_DOOMS[each] for each in dooms)]
        return found + [(_(heading), _(words)) for heading, words in rest]

    def hoards(self, game: PiratesGold) -> dict[str, int]:
        return {port: len(hoard) for port, hoard in game.hoards.items()}

    def standing(self, game: PiratesGold, port: str, secrets: bool) -> str:
        if secrets:
            return _("%(gold)d gold") % {"gold": game.gold(port)}
        count, start = len(game.hoards[port]), game.head_start[port]
        chests = ngettext("%(count)d chest", "%(count)d chests", count) % {"count": count}
        return f"{chests} +{start}" if start else chests

    def still(self, game: PiratesGold) -> Still:
        still = Still(ships=dict(game.ships), figure=name_of(game.monster))
        for square, gold in game.chests.items():
            still.layout[square], still.gold[name_of(square)] = CHEST, gold
        for port, square in game.ships.items():
            aboard = game.cargo[port]
            still.layout[square] = SHIP if aboard is None else LADEN
            still.lights[square] = styles.SHIP + PORTS.index(port)
            still.gold |= {f"{port}-{well}": gold for well, gold in enumerate(game.hoards[port], 1)}
            still.gold |= {} if aboard is None else {port: aboard}
        for choice in game.choices():
            if end := choice.get("sail") or choice.get("monster"):
                still.lights.setdefault(square_of(end), styles.REACH)
        return still
