"""These bots play like people with a plan. They read only what a player at the table can see."""
