from sevenseas.games.pirates_gold.scenes import tutorial_script
from sevenseas.grid import name_of
from sevenseas.show import styles
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.matches.selfplay import decide, seeded
from sevenseas_host.sim.players import eyes
from sevenseas_host.sim.players.family import Family
from sevenseas_host.sim.simulation import Plan, gather, make_rig


class TutorialPlayer(Family):
    """A child who cannot read. They press when their port glows and go to the bright light."""

    def __init__(self, port, **plan):
        plan = Plan(**plan)
        super().__init__(gather(plan, make_rig(plan)).hands, plan.game, [port], iter(self._choice, None))
        self.port, self.pages, self.slips = port, [], []

    @property
    def record(self):
        return saved_record(self.hands.rig.files)

    def reach(self, events):
        self.play(lambda: "game.jsonl" in self.hands.rig.files.names() and len(self.record.events) >= events)

    def step(self):
        hands, page = self.hands, self.hands.page
        if page.title == "Seven Seas" and page.chosen:
            hands.pick("First voyage")
        elif page.title == "First voyage":
            self.pages.append(page.body)
            hands.wait(700)
            hands.press(self.port)
        else:
            return super().step()
        return False

    def bright_lights(self):
        lit = set()
        for _ in range(14):
            lit.update(eyes.squares_lit(self.hands.deck.lights, styles.HINT))
            self.hands.wait(96)
        return set(map(name_of, lit))

    def _choice(self):
        game = self.record.game()
        if len(self.record.events) >= len(tutorial_script.STEPS) or game.phase == "pirate":
            return decide("pirates-gold", game, "mate", seeded(0))
        lit = self.bright_lights()
        return next(c for c in game.choices() if (c.get("sail") or c.get("to") or c.get("monster")) in lit)
