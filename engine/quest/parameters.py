"""This module declares the rule parameters of Handbook Quest, but for the numbers of a design's things.

Compiled rules read `rail.fare` as `rules.rail_fare`.
"""

from engine.common.parameters import Parameter, Value
from engine.quest.components import MAX_PLAYERS

MAX_DIE = 12
MAX_WALKING_DICE = 3
MAX_ELEPHANT_BONUS = 6
MAX_ROUNDS = 1000
MAX_TEARS = 200
MAX_ARENA_WIDTH = 40
MAX_ARENA_HEIGHT = 20
TIE_RULES = ("reroll", "defender", "attacker")

# fmt: off
PARAMETERS = (
    Parameter("game.players", 4, "Players", "Heroes at the table. They take homes 1, 2 and so on.",
              "Q1.1", "text", "Set-up", 1, MAX_PLAYERS),
    Parameter("game.first", 0, "First to play", "The home that starts. 0 draws one at random for each game.",
              "Q1.2", "ruling", "Set-up", 0, MAX_PLAYERS),
    Parameter("start.gems", 10, "Starting gems", "Gems that each hero starts with.",
              "Q1.1", "text", "Set-up", 0, 100, common=True),
    Parameter("start.tears", 10, "Starting tears", "Cyclops tears (health) that each hero starts with.",
              "Q1.1", "text", "Set-up", 1, 50, common=True),
    Parameter("start.shared_home", False, "One home for all", "On, everyone's home is home 1, as in a race.",
              "Q1.2", "design", "Set-up"),
    Parameter("game.max_rounds", 300, "Round limit", "A game still running after this many rounds is unfinished.",
              "Q1.4", "ruling", "Set-up", 1, MAX_ROUNDS),
    Parameter("turn.must_act", True, "A hero must act", "Off, a hero may end a turn without doing anything.",
              "Q2.1", "text", "Set-up"),

    Parameter("move.die", 6, "Sides of the die", "The die for walks and train rides. Contests always use a d6.",
              "Q3.1", "text", "Walking", 2, MAX_DIE, common=True),
    Parameter("move.dice", 1, "Dice for a walk", "How many dice are added up for a walk. A ride always uses one.",
              "Q3.1", "design", "Walking", 1, MAX_WALKING_DICE),
    Parameter("move.exact", True, "Walk the exact roll", "Off, a hero may stop after any number of the steps rolled.",
              "Q3.1", "text", "Walking", common=True),
    Parameter("move.turns", 1, "Corners in a walk", "How often a walk may turn left or right.",
              "Q3.1", "text", "Walking", 0, 4),
    Parameter("move.elephant_bonus", 3, "Elephant's extra steps", "Steps that a hero with an elephant may add.",
              "Q3.3", "text", "Walking", 0, MAX_ELEPHANT_BONUS),
    Parameter("move.handbook_penalty", 1, "Handbook's lost steps", "Steps fewer for the hero who has the handbook.",
              "Q3.3", "text", "Walking", 0, 6, common=True),
    Parameter("river.swim", False, "Swimming", "On, a hero without a canoe may cross rivers at a cost in tears.",
              "Q3.8", "ruling", "Walking"),
    Parameter("river.swim_damage", 1, "Tears lost swimming", "Tears that a swim costs, if swimming is on.",
              "Q3.8", "ruling", "Walking", 0, 10),

    Parameter("rail.enabled", True, "Railway runs", "Off, stations are plain ground.",
              "Q4.3", "ruling", "Railway and portals"),
    Parameter("rail.fare", 1, "Train fare", "Gems for one ride, and the price of a ticket in the shop.",
              "Q4.1", "text", "Railway and portals", 0, 20),
    Parameter("portals.enabled", True, "Portals work", "Off, portals are plain ground and other worlds are not used.",
              "Q5.4", "ruling", "Railway and portals"),

    Parameter("shop.secret_price", 30, "Price of the Goose's secret", "Gems to learn where the handbook is.",
              "Q6.4", "text", "Shop and caches", 0, 100, common=True),
    Parameter("shop.tear_price", 1, "Price of a tear", "Gems for one cyclops tear.",
              "Q6.2", "text", "Shop and caches", 0, 10),
    Parameter("shop.sell_percent", 100, "Shop pays back (%)", "The share of its price that a sold thing fetches.",
              "Q6.2", "ruling", "Shop and caches", 0, 100),
    Parameter("shop.max_tears", 99, "Most tears held", "No hero holds more tears than this.",
              "Q6.2", "ruling", "Shop and caches", 1, MAX_TEARS),
    Parameter("caches.need_shop_visit", True, "Shop before caches", "Off, heroes may open caches from the start.",
              "Q7.1", "text", "Shop and caches", common=True),

    Parameter("shots.enabled", True, "Heroes may shoot", "Off, nobody shoots outside the arena.",
              "Q8.2", "design", "Shots, robbery and arrest"),
    Parameter("robbery.enabled", True, "Heroes may rob", "Off, nobody robs.",
              "Q9.1", "design", "Shots, robbery and arrest"),
    Parameter("arrest.enabled", True, "Heroes may arrest", "Off, nobody is arrested.",
              "Q10.1", "design", "Shots, robbery and arrest"),
    Parameter("contest.ties", "reroll", "A tied contest", "Who wins when both roll the same in a shot, robbery or "
              "arrest.", "Q8.1", "ruling", "Shots, robbery and arrest", choices=TIE_RULES),
    Parameter("knockout.tears", 3, "Tears after a knockout", "Tears that a knocked-out hero gets back at home.",
              "Q8.4", "text", "Shots, robbery and arrest", 1, 50),
    Parameter("knockout.skip", 2, "Turns lost to a knockout", "Turns that a knocked-out hero skips.",
              "Q8.4", "text", "Shots, robbery and arrest", 0, 10),
    Parameter("robbery.percent", 50, "Robber's share (%)", "The share of the victim's gems that a robber takes.",
              "Q9.1", "text", "Shots, robbery and arrest", 0, 100, common=True),
    Parameter("arrest.reward", 5, "Reward for an arrest", "Gems that the shop pays for an arrest.",
              "Q10.2", "ruling", "Shots, robbery and arrest", 0, 50),
    Parameter("arrest.skip", 2, "Turns in jail", "Turns that an arrested hero skips.",
              "Q10.2", "text", "Shots, robbery and arrest", 0, 10),

    Parameter("arena.width", 25, "Arena's width", "Columns of the arena.",
              "Q11.3", "text", "Arena", 2, MAX_ARENA_WIDTH),
    Parameter("arena.height", 10, "Arena's height", "Rows of the arena.",
              "Q11.3", "text", "Arena", 1, MAX_ARENA_HEIGHT),
    Parameter("arena.range", 2, "Arena sword's range", "The range of the sword that each fighter is given.",
              "Q11.3", "text", "Arena", 1, 10),
    Parameter("arena.payout_percent", 100, "Winnings on a bet (%)", "What a winning bet earns on top of its stake.",
              "Q11.5", "text", "Arena", 0, 500),
    Parameter("arena.duel_pot", False, "House rule: duels pay from the pot", "A house rule against fixed duels. On, "
              "a duel's winnings come only out of its losing stakes.", "Q11.5", "ruling", "Arena"),
    Parameter("arena.heal_winner", False, "Winner is healed", "On, the winner too gets back the tears they came with.",
              "Q11.5", "ruling", "Arena"),
    Parameter("arena.max_rounds", 200, "Round limit of a fight", "A fight undecided after this many rounds is void.",
              "Q11.5", "ruling", "Arena", 1, 500),
)
# fmt: on

DEFAULTS: dict[str, Value] = {parameter.name: parameter.default for parameter in PARAMETERS}
