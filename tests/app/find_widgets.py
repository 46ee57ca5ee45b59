def mirrored(widgets, key):
    """The present edition of a widget that `state.mirror` ties to the workspace."""
    [widget] = (each for each in widgets if each.key.rpartition("--")[0] == key)
    return widget
