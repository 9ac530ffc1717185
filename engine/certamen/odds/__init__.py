"""Many fights at once: odds, paired comparisons, sweeps and the win chance through a log."""
