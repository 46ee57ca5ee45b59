"""The parts of the Board page, and the board component that the replay viewer shares."""
