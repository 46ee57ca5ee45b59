"""The parts of the Statistics page. A package called `statistics` would hide the standard library's."""
