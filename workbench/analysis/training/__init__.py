"""This package teaches a game's default bot one design, by self-play. `Runner.train` is the way in."""
