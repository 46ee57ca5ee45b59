"""These bots play the skirmish. They read only the table and their own hand."""
