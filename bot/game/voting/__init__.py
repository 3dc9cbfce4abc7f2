"""A vote: casting it, its item's label, its voter's standing, and points for agreement."""
