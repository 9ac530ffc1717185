"""Going through a log: filters, explanations and exports."""
