"""The app that `certamen serve` opens in a browser. It is a client of the API, and has no rules."""
