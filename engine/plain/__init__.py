"""The parts of a pack that brings no code. They know Universal Dependencies, and no language."""
