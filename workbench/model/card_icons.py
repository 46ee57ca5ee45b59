"""This module draws the pictures on cards: flat colours within one dark outline, in a square of 64 units."""

_INK, _WHITE = "#33293b", "#ffffff"
_STEEL, _IRON, _GOLD, _WOOD, _TAN = "#dbe4ec", "#8d9aab", "#f7c948", "#b9793f", "#f0d9a8"
_RED, _ORANGE, _GREEN, _BLUE, _ICE, _PURPLE = "#e4574c", "#f6953c", "#74bd5c", "#55a7e3", "#c4ebf7", "#a67fdb"
_LINE = "none"


def _path(fill: str, outline: str) -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def _disc(fill: str, x: float, y: float, radius: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _dot(x: float, y: float) -> str:
    return _disc(_INK, x, y, 0.9)


def _turned(degrees: int, *shapes: str) -> str:
    return f'<g transform="rotate({degrees} 32 32)">{"".join(shapes)}</g>'


_SWORD = (
    _path(_STEEL, "M32-2l6 9v36H26V7z"),
    _path(_LINE, "M32 11v26"),
    _path(_WOOD, "M29 48h6v11h-6z"),
    _path(_GOLD, "M22 42h20a3 3 0 0 1 0 6H22a3 3 0 0 1 0-6z"),
    _disc(_GOLD, 32, 61, 4),
)
_WAVES = _path(_BLUE, "M4 49q7-6 14 0t14 0t14 0t14 0v6q0 4-4 4H8q-4 0-4-4z")

# fmt: off
_ICONS: dict[str, tuple[str, ...]] = {
    "apple": (_path(_RED, "M32 20q-22-10-24 12q0 20 15 27q5 1 9-2q4 3 9 2q15-7 15-27q-2-22-24-12z"),
              _path(_LINE, "M32 20q0-8-5-13"), _path(_GREEN, "M33 15q1-12 15-10q-2 12-15 10z")),
    "axe": (_turned(30, _path(_WOOD, "M29 6a3 3 0 0 1 6 0v54a3 3 0 0 1-6 0z"),
                    _path(_STEEL, "M28 15q-7 0-11-7q-13 14 0 28q4-8 11-8zM36 15q7 0 11-7q13 14 0 28q-4-8-11-8z"),
                    _path(_GOLD, "M27 13h10v17H27z")),),
    "bee": (_path(_ICE, "M30 27Q14 18 20 7q13-3 12 20zM32 27Q33 4 46 8q4 11-14 19z"), _path(_INK, "M9 37l-6 4 6 3z"),
            _path(_GOLD, "M8 41q2-16 24-16t24 16q-1 15-24 15T8 41z"), _path(_INK, "M18 29l4-2v28l-4-2zM30 25h4v31h-4z"),
            _dot(46, 38), _path(_LINE, "M44 46q4 2 7-1M48 29q2-8 9-8")),
    "bomb": (_path(_LINE, "M43 17q3-9 10-7"), _turned(35, _path(_STEEL, "M25 11h12v10H25z")), _disc(_IRON, 27, 39, 20),
             _path(_WHITE, "M14 38q0-11 11-13q-7 6-11 13z"), _path(_GOLD, "M55 3l2 5 5 2-5 2-2 5-2-5-5-2 5-2z")),
    "book": (_path(_TAN, "M12 50h40v9H17a5 5 0 0 1-5-5z"),
             _path(_RED, "M12 11a6 6 0 0 1 6-6h34v44H17a5 5 0 0 0-5 5z"), _path(_LINE, "M20 5v44M20 54h32"),
             _path(_GOLD, "M36 14l3.5 9 8 4-8 4-3.5 9-3.5-9-8-4 8-4z")),
    "boot": (_path(_WOOD, "M20 14h20v21l13 7q6 3 6 10H18z"), _path(_TAN, "M17 6h26v10H17z"),
             _path(_IRON, "M17 51h42v6H17z"), _path(_LINE, "M34 24h6M34 31h6M4 26h9M6 35h7M4 44h8")),
    "bow": (_turned(-45, _path(_LINE, "M30 4L16 32l14 28"), _path(_WOOD, "M30 3q38 29 0 58q25-29 0-58z"),
                    _path(_LINE, "M8 32h48"), _path(_STEEL, "M54 26l12 6-12 6z"),
                    _path(_RED, "M2 26h8l6 6-6 6H2l4-6z")),),
    "cannon": (_turned(-20, _disc(_IRON, 7, 27, 3.5), _path(_IRON, "M19 17l36 3v14l-36 3a10 10 0 0 1 0-20z"),
                       _path(_GOLD, "M54 17h6v20h-6z")),
               _path(_WOOD, "M24 40L4 52v5h8l18-9z"), _disc(_WOOD, 29, 44, 14), _disc(_TAN, 29, 44, 9),
               _path(_LINE, "M29 35v18M20 44h18"), _disc(_GOLD, 29, 44, 2.5)),
    "canoe": (_turned(28, _path(_TAN, "M27 4h4v32h-4z"), _path(_TAN, "M24 4h10v4H24z")),
              _path(_ORANGE, "M4 24q6 9 16 9h24q10 0 16-9q2 24-16 27H20Q2 48 4 24z"),
              _path(_LINE, "M18 42l4-3 5 3 5-3 5 3 5-3 4 3"), _WAVES),
    "cards": (_turned(-16, _path(_RED, "M10 9h29v42H10z")), _turned(12, _path(_TAN, "M25 11h29v42H25z"),
              _path(_BLUE, "M39.5 21l8 11-8 11-8-11z"))),
    "castle": (_path(_STEEL, "M20 30h24v28H20z"), _path(_STEEL, "M7 26h15v32H7zM42 26h15v32H42z"),
               _path(_RED, "M4 27L14.5 7 25 27zM39 27L49.5 7 60 27z"),
               _path(_WOOD, "M26 58V46a6 6 0 0 1 12 0v12z"), _path(_LINE, "M14.5 35v6M49.5 35v6")),
    "catapult": (_path(_WOOD, "M44 47L14 23l3-4 31 24z"), _disc(_IRON, 13, 14, 6.5),
                 _path(_TAN, "M4 16h19a9.5 9.5 0 0 1-19 0z"), _path(_TAN, "M33 46l8-24h6l8 24h-6l-5-15-5 15z"),
                 _path(_WOOD, "M6 44h53v7H6z"), _disc(_TAN, 17, 52, 7), _disc(_TAN, 48, 52, 7), _dot(17, 52),
                 _dot(48, 52)),
    "chest": (_path(_WOOD, "M6 31q0-19 14-19h24q14 0 14 19v23H6z"), _path(_GOLD, "M14 14l6-2v42h-6zM50 14l-6-2v42h6z"),
              _path(_LINE, "M6 31h52"), _path(_GOLD, "M26 26h12v11l-6 5-6-5z"), _path(_LINE, "M32 31v4")),
    "claws": (_path(_RED, "M30 5Q8 20 6 44Q20 28 30 5zM47 7Q20 27 17 58Q37 36 47 7zM59 20Q37 35 35 59Q50 43 59 20z"),),
    "cloak": (_path(_PURPLE, "M22 22Q10 38 7 56q25 7 50 0q-3-18-15-34z"), _path(_INK, "M32 30l-7 28h14z"),
              _path(_PURPLE, "M32 3q14 9 12 20q-12 9-24 0q-2-11 12-20z"), _disc(_INK, 32, 17, 4),
              _disc(_GOLD, 32, 29, 3.5)),
    "cross": (_disc(_WHITE, 32, 32, 27), _path(_GREEN, "M25 14h14v11h11v14H39v11H25V39H14V25h11z")),
    "crown": (_path(_GOLD, "M11 46L7 20l14 12 11-19 11 19 14-12-4 26z"), _path(_ORANGE, "M11 46h42v9H11z"),
              _disc(_RED, 7, 18, 3.5), _disc(_RED, 32, 11, 3.5), _disc(_RED, 57, 18, 3.5),
              _path(_BLUE, "M32 29l4.5 6-4.5 6-4.5-6z")),
    "die": (_turned(-12, _path(_WHITE, "M18 10h28q8 0 8 8v28q0 8-8 8H18q-8 0-8-8V18q0-8 8-8z"),
                    _disc(_RED, 32, 32, 3.5), *(_disc(_INK, x, y, 3) for x in (21, 43) for y in (21, 43))),),
    "dinosaur": (_path(_GREEN, "M33 14q0-8 9-8h11q7 0 7 8v5H48l9 4q-2 4-11 4v8q0 8-7 12v6h6v5H32V48h-4l-3 5h3v5H18l1-13"
                               "Q6 40 3 24q8 9 17 7t13-10z"), _dot(44, 12), _path(_LINE, "M42 33h9v4")),
    "dragon": (_path(_TAN, "M24 18Q13 14 11 3q9 6 20 9z"), _path(_ORANGE, "M17 24L5 22l7 9-9 5 9 4-7 8 10 1z"),
               _path(_RED, "M12 59Q8 15 30 13q9 0 12 8l14 3q5 2 4 10H40l14 8q-4 6-12 4l-11-4q-2 8 3 17z"),
               _path(_WHITE, "M45 34l2 4 2-4zM52 34l2 4 2-4z"), _disc(_GOLD, 33, 24, 4), _dot(34, 24), _dot(54, 28),
               _path(_LINE, "M27 18l11 3M40 34l-7-1M23 46h7M23 53h8")),
    "elephant": (_path(_IRON, "M24 15C8 4 2 16 4 28s12 17 20 8zM40 15C56 4 62 16 60 28s-12 17-20 8z"),
                 _path(_WHITE, "M22 35q-5 8-4 15q7-3 10-12zM42 35q5 8 4 15q-7-3-10-12z"),
                 _path(_STEEL, "M32 10q13 0 13 15q0 10-8 14v11q0 4 5 3v6q-15 3-15-9V39q-8-4-8-14q0-15 13-15z"),
                 _dot(26, 26), _dot(38, 26), _path(_LINE, "M30 38h4M30 44h4")),
    "eye": (_path(_WHITE, "M3 35q29-32 58 0q-29 30-58 0z"), _disc(_GREEN, 32, 34, 11), _disc(_INK, 32, 34, 3.5),
            _path(_LINE, "M32 6v6M14 11l3 6M50 11l-3 6")),
    "flag": (_path(_RED, "M16 10q10-5 20 0t21 0l-6 13 6 12q-11 5-21 0t-20 0z"), _path(_WOOD, "M11 8h5v52h-5z"),
             _disc(_GOLD, 13.5, 7, 4)),
    "flame": (_path(_ORANGE, "M30 4q2 10 11 17l5-6q7 12 7 24a21 21 0 0 1-42 0q0-9 6-17l4 6q0-15 9-24z"),
              _path(_GOLD, "M32 31q10 11 10 18a10 10 0 0 1-20 0q0-7 10-18z")),
    "fox": (_path(_ORANGE, "M10 5l16 13h12L54 5l1 22 5 11-28 21L4 38l5-11z"),
            _path(_WHITE, "M4 38q20-6 28 19q8-25 28-19L32 59z"), _path(_LINE, "M15 15l1 8M49 15l-1 8"), _dot(23, 33),
            _dot(41, 33), _disc(_INK, 32, 55, 3)),
    "frog": (_path(_GREEN, "M4 40q0-10 7-15a10 10 0 1 1 18-5h6a10 10 0 1 1 18 5q7 5 7 15q0 16-28 16T4 40z"),
             _disc(_WHITE, 19, 19, 5.5), _disc(_WHITE, 45, 19, 5.5), _dot(20, 19), _dot(44, 19),
             _path(_LINE, "M14 40q18 14 36 0M28 33h.1M36 33h.1")),
    "gauntlet": (_path(_STEEL, "M17 15a4.5 4.5 0 0 1 9 0v-4a4.5 4.5 0 0 1 9 0v1a4.5 4.5 0 0 1 9 0v5"
                               "a4.5 4.5 0 0 1 9 0v17l-7 12H22L9 33q-3-8 4-7l4 4z"),
                 _path(_LINE, "M26 15v8M35 12v11M44 17v6"), _path(_GOLD, "M21 45h26l4 14H17z"),
                 _disc(_RED, 35, 34, 4.5)),
    "gem": (_path(_GREEN, "M17 10h30l13 16-28 31L4 26z"), _path(_ICE, "M32 10l11 16H21z"),
            _path(_LINE, "M4 26h56M17 10l4 16 11 31 11-31 4-16")),
    "goblin": (_path(_GREEN, "M18 27L2 18q1 19 16 22zM46 27l16-9q-1 19-16 22z"),
               _path(_GREEN, "M15 30q0-19 17-19t17 19q0 17-17 27q-17-10-17-27z"),
               _path(_LINE, "M32 11V5M27 12l-3-5M37 12l3-5"),
               _path(_GOLD, "M20 25l9 4q-7 6-9-4zM44 25l-9 4q7 6 9-4z"), _path(_LINE, "M30 36l2 2 2-2"),
               _path(_WHITE, "M22 41q10 5 20 0q-3 9-10 9t-10-9z"), _path(_LINE, "M29 44v5M35 44v5")),
    "golem": (_path(_IRON, "M4 59l3-15 12-5h26l12 5 3 15z"), _path(_STEEL, "M17 6h28l6 8-2 30-7 6H21l-7-6-1-31z"),
              _path(_ORANGE, "M19 23h10v7H19zM35 23h10v7H35z"), _path(_IRON, "M14 17h36v6H14z"),
              _path(_LINE, "M23 41h18M29 41v-3M35 41v3M36 6l-3 5 3 3M14 35l5 2M12 51l5 3-1 5")),
    "hare": (_path(_TAN, "M22 32Q10 6 20 3q10 3 10 27zM42 32Q54 6 44 3Q34 6 34 30z"),
             _path(_TAN, "M14 46q0-19 18-19t18 19q0 14-18 14T14 46z"), _dot(25, 41), _dot(39, 41),
             _path(_WHITE, "M29 51h6v5h-6z"), _path(_RED, "M29 46h6l-3 4z"), _path(_LINE, "M21 49L7 47M43 49l14-2")),
    "helmet": (_path(_TAN, "M15 33Q1 27 6 7q3 13 14 15zM49 33Q63 27 58 7q-3 13-14 15z"),
               _path(_STEEL, "M13 35a19 21 0 0 1 38 0v16l-11 7V44H24v14l-11-7z"), _path(_GOLD, "M12 32h40v7H12z"),
               _path(_GOLD, "M29 13h6v36l-3 4-3-4z")),
    "horseshoe": (_path(_STEEL, "M12 7h14v6q-7 11-6 20q2 13 12 13t12-13q1-9-6-20V7h14v7q6 11 5 21"
                                "q-3 24-25 24T7 35q-1-10 5-21z"),
                  _dot(15, 24), _dot(49, 24), _dot(14, 37), _dot(50, 37), _dot(22, 50), _dot(42, 50)),
    "hourglass": (_path(_ICE, "M17 10h30q0 16-11 22q11 6 11 22H17q0-16 11-22q-11-6-11-22z"),
                  _path(_GOLD, "M20 22h24q-3 7-12 11q-9-4-12-11zM19 54q3-9 13-12q10 3 13 12z"),
                  _path(_WOOD, "M12 5h40v6H12zM12 53h40v6H12z")),
    "house": (_path(_IRON, "M43 9h7v16h-7z"), _path(_TAN, "M12 30h40v27H12z"), _path(_RED, "M4 32L32 7l28 25z"),
              _path(_WOOD, "M19 57V40h11v17z"), _path(_ICE, "M37 39h9v9h-9z")),
    "island": (_path(_WOOD, "M28 44q4-12 2-25h5q4 13 1 25z"),
               _path(_GREEN, "M32 15Q22 1 10 13q9-1 14 3q-10 2-11 13q9-8 19-9q10 1 19 9"
                             "q-1-11-11-13q5-4 14-3Q42 1 32 15z"),
               _path(_GOLD, "M9 53q7-14 23-14t23 14z"), _WAVES),
    "key": (_turned(-45, _path(_GOLD, "M22 28h41v18h-6V36h-4v7h-6v-7H22z"), _disc(_GOLD, 14, 32, 13),
                    _disc(_WHITE, 13, 32, 5)),),
    "ladder": (_turned(14, *(_path(_TAN, f"M20 {y}h24v5H20z") for y in (11, 23, 35, 47)),
                       _path(_WOOD, "M16 4h6v56h-6zM42 4h6v56h-6z")),),
    "lightning": (_path(_GOLD, "M28 4h20L37 25h14L19 61l8-26H13z"),),
    "mole": (_path(_IRON, "M14 50V30q0-21 18-21t18 21v20z"), _path(_WOOD, "M3 58q6-13 29-13t29 13z"),
             _path(_TAN, "M9 47q0-8 7-8t7 8zM41 47q0-8 7-8t7 8z"), _disc(_RED, 32, 30, 4.5),
             _path(_LINE, "M21 23q2-2 5 0M38 23q3-2 5 0M29 38q3 2 6 0M14 47v-3M18 47v-3M46 47v-3M50 47v-3")),
    "monster": (_path(_TAN, "M14 24Q5 16 9 4q5 9 15 11zM50 24q9-8 5-20q-5 9-15 11z"),
                _path(_GREEN, "M8 37q0-25 24-25t24 25q0 21-24 21T8 37z"), _disc(_WHITE, 23, 31, 5),
                _disc(_WHITE, 41, 31, 5), _dot(24, 31), _dot(40, 31), _path(_LINE, "M17 22l11 5M47 22l-11 5M18 48h28"),
                _path(_WHITE, "M20 48l3-7 4 7zM44 48l-3-7-4 7z")),
    "mountain": (_path(_IRON, "M30 55l15-31 16 31z"), _path(_IRON, "M3 55L25 9l22 46z"),
                 _path(_WHITE, "M25 9l9 19-5 4-4-5-4 5-5-4z")),
    "ogre": (_disc(_ORANGE, 9, 33, 5), _disc(_ORANGE, 55, 33, 5), _path(_TAN, "M27 14l5-11 5 11z"),
             _path(_ORANGE, "M14 29q0-17 18-17t18 17q6 8 5 16q-2 14-23 14T9 45q-1-8 5-16z"), _disc(_INK, 24, 29, 1.6),
             _disc(_INK, 40, 29, 1.6), _path(_LINE, "M19 23l9 3M45 23l-9 3M18 49q14-5 28 0M28 36q4 5 8 0"),
             _path(_WHITE, "M18 49l1-10 6 8zM46 49l-1-10-6 8z")),
    "owl": (_path(_WOOD, "M11 5l11 7q10-3 20 0l11-7v31q0 23-21 23T11 36z"),
            _path(_TAN, "M20 54q0-15 12-15t12 15q-12 9-24 0z"),
            _disc(_WHITE, 23, 25, 8.5), _disc(_WHITE, 41, 25, 8.5), _disc(_INK, 24, 25, 2), _disc(_INK, 40, 25, 2),
            _path(_GOLD, "M28 32h8l-4 8z"), _path(_LINE, "M27 48l2 2 2-2M33 52l2 2 2-2")),
    "paw": (_path(_WOOD, "M32 31q7 0 11 8q8 7 6 13t-10 5q-7-3-14 0q-8 1-10-5t6-13q4-8 11-8z"), _disc(_WOOD, 11, 30, 6),
            _disc(_WOOD, 23, 16, 7), _disc(_WOOD, 41, 16, 7), _disc(_WOOD, 53, 30, 6)),
    "plane": (_turned(45, _path(_RED, "M32 18l28 12v8l-28-4-28 4v-8zM32 49l13 7v5l-13-2-13 2v-5z"),
                      _path(_STEEL, "M32 2q6 4 6 16l-3 38-3 5-3-5-3-38q0-12 6-16z"),
                      _path(_BLUE, "M29.5 16a2.5 3 0 0 1 5 0v7h-5z")),),
    "portal": (_disc(_PURPLE, 32, 32, 27), _disc(_ICE, 32, 32, 20),
               _path(_LINE, "M32 33a3 3 0 0 1-4-4a7 7 0 0 1 12 4a10 10 0 0 1-19 4a15 15 0 0 1 18-23")),
    "potion": (_path(_ICE, "M26 13h12v11a19 19 0 1 1-12 0z"), _path(_PURPLE, "M13 40q9-5 19 0t19 0a19 19 0 1 1-38 0z"),
               _path(_WOOD, "M27 4h10v8H27z"), _path(_ICE, "M23 11h18v5H23z"), _disc(_WHITE, 26, 49, 3)),
    "pouch": (_path(_TAN, "M26 20L19 7q7 3 13-1q6 4 13 1l-7 13q17 10 17 25q0 13-23 13T9 45q0-15 17-25z"),
              _path(_RED, "M23 17h18v6H23z"), _path(_GREEN, "M27 33h10l5 6-10 11-10-11z")),
    "ring": (_path(_GOLD, "M13 40a19 19 0 1 1 38 0a19 19 0 1 1-38 0zM20 40a12 12 0 1 0 24 0a12 12 0 1 0-24 0z"),
             _path(_RED, "M25 5h14l6 8-13 13-13-13z"), _path(_LINE, "M19 13h26")),
    "scroll": (_path(_TAN, "M13 6h28l11 11v35l-7 6-6-5-7 6-6-6-7 5-6-5z"),
               _path(_LINE, "M41 6v11h11M20 20h13M20 28h25M20 36h25M20 44h16")),
    "shield": (_path(_STEEL, "M32 4q10 7 23 7v19q0 20-23 30Q9 50 9 30V11q13 0 23-7z"),
               _path(_BLUE, "M32 12q7 4 16 5v13q0 15-16 22Q16 45 16 30V17q9-1 16-5z"),
               _path(_GOLD, "M32 21l7 10-7 10-7-10z")),
    "shop": (_path(_LINE, "M11 26v18M53 26v18"), _path(_GREEN, "M20 43l-3-5 3-4h7l3 4-3 5z"), _disc(_GOLD, 41, 39, 4.5),
             _path(_WOOD, "M8 43h48v14H8z"), _path(_RED, "M11 7h42l6 16a9 7 0 0 1-18 0H23a9 7 0 0 1-18 0z"),
             _path(_WHITE, "M25 7h14l2 16a9 7 0 0 1-18 0z")),
    "signpost": (_path(_WOOD, "M28 4h8v54h-8z"), _path(_GOLD, "M14 11h35l9 7-9 7H14z"),
                 _path(_TAN, "M50 30H15l-9 7 9 7h35z"), _path(_LINE, "M18 59h28M22 18h22M20 37h22")),
    "skull": (_path(_WHITE, "M32 6q23 0 23 23q0 11-10 16v12H19V45Q9 40 9 29Q9 6 32 6z"), _disc(_PURPLE, 22, 30, 6),
              _disc(_PURPLE, 42, 30, 6), _path(_INK, "M32 39l2 4h-4z"), _path(_LINE, "M27.5 51v6M36.5 51v6")),
    "snowflake": (*(_turned(angle, _path(_LINE, "M32 32V4M25 8l7 7 7-7")) for angle in range(0, 360, 60)),
                  _path(_ICE, "M32 21l9.5 5.5v11L32 43l-9.5-5.5v-11z")),
    "star": (_path(_GOLD, "M32 5l8.5 18L60 25.5 45.5 39l4 19L32 48.5 14.5 58l4-19L4 25.5 23.5 23z"),),
    "swap": (_path(_BLUE, "M9 14h30V5l18 14-18 13v-8H9z"), _path(_ORANGE, "M55 40H25v-8L7 45l18 14v-9h30z")),
    "sword": (_turned(45, *_SWORD),),
    "swords": (_turned(-42, *_SWORD), _turned(42, *_SWORD)),
    "tank": (_path(_IRON, "M38 19h22v5H38z"), _path(_GREEN, "M15 30l3-12q1-3 5-3h12q4 0 5 3l3 12z"),
             _path(_GREEN, "M5 41l5-12h42l7 12z"), _path(_IRON, "M12 39h40a8 8 0 0 1 0 16H12a8 8 0 0 1 0-16z"),
             *(_disc(_STEEL, x, 47, 3.5) for x in (13, 25.5, 38.5, 51))),
    "target": (_disc(_RED, 30, 34, 25), _disc(_WHITE, 30, 34, 17), _disc(_RED, 30, 34, 8), _path(_LINE, "M30 34l22-22"),
               _path(_GOLD, "M47 17v-7l7-7 1 6 6 1-7 7z")),
    "tear": (_path(_BLUE, "M32 4q20 24 20 36a20 20 0 0 1-40 0q0-12 20-36z"),
             _path(_WHITE, "M19 39q0 13 13 14q-8-5-8-14z")),
    "ticket": (_turned(-18, _path(_GOLD, "M6 18h52v9a5 5 0 0 0 0 10v9H6v-9a5 5 0 0 0 0-10z"),
                       _path(_LINE, "M44 22v2M44 31v2M44 40v2M18 28h19M18 36h12")),),
    "tree": (_path(_WOOD, "M27 48h10v12H27z"), _path(_GREEN, "M32 3l14 18h-7l13 15h-8l13 14H7l13-14h-8l13-15h-7z")),
    "troll": (_path(_PURPLE, "M13 30L7 13l11 5 2-13 8 8 5-10 5 10 8-8 1 13 11-5-7 17z"),
              _path(_BLUE, "M15 29Q2 26 4 36t12 7zM49 29q13-3 11 7t-12 7z"),
              _path(_BLUE, "M14 33q0-14 18-14t18 14v10q0 17-18 17T14 43z"), _disc(_WHITE, 23, 31, 4),
              _disc(_WHITE, 41, 31, 4), _dot(24, 32), _dot(40, 32), _path(_LINE, "M21 51q11 5 22 0"),
              _path(_WHITE, "M36 53l2-6 3 5z"), _path(_ICE, "M29 31q-7 16 3 16t3-16q-3-2-6 0z")),
    "wind": (_path(_LINE, "M5 45h36a6 6 0 1 1-6 7M14 53h11M44 38h9a6 6 0 1 0-2-11"),
             _path(_ICE, "M13 37a9 9 0 0 1-1-18a13 13 0 0 1 25-2a10 10 0 0 1 1 20z")),
    "wing": (_path(_ICE, "M7 52Q5 22 28 17q18-3 31-11q1 14-11 19l7 1q-3 10-15 11l5 3q-6 7-17 5l2 4q-10 7-23 3z"),
             _path(_LINE, "M48 25l-20 4M40 37l-17 1M28 45l-10 0")),
}
# fmt: on

ICON_NAMES = tuple(_ICONS)


def icon_in_square(name: str, side: float) -> str:
    """Return an icon as SVG shapes within a square of this side, with a margin."""
    shapes = icon_svg(name).partition(">")[2].removesuffix("</svg>")
    return f'<g transform="translate(3 3) scale({(side - 6) / 64})">{shapes}</g>'


def icon_svg(name: str, low_ink: bool = False) -> str:
    """Return an icon as a square SVG document with a clear background. The low-ink form is a line drawing."""
    shapes = "".join(_ICONS[name])
    if low_ink:
        # White rather than clear, so that a shape still hides the lines behind it.
        for colour in (_STEEL, _IRON, _GOLD, _WOOD, _TAN, _RED, _ORANGE, _GREEN, _BLUE, _ICE, _PURPLE):
            shapes = shapes.replace(colour, _WHITE)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><g stroke="{_INK}" '
        f'stroke-width="{1.3 if low_ink else 2.2}" stroke-linejoin="round" stroke-linecap="round">{shapes}</g></svg>'
    )
