def mirrored(widgets, key):
    """The present edition of a widget that `tab_state.mirror` ties to the workspace."""
    [widget] = (each for each in widgets if each.key.rpartition("--")[0] == key)
    return widget
