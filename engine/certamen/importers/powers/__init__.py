"""Reads what a power, a spell or an enchantment does from the words that describe it.

A `description` is cut into sentences, in which the `phrases` of `tables/` give `findings`.
Their `clauses` and `subjects` show what is asserted and of whom, the `scope` of each term, and what
the `rolls` are for. `assembly` makes those that survive its `doubts` a `sketch` of effects on
`victims` or `friends`.

`reading` sets the sketch against its `namesakes` in the `library`, and `vetting` holds the result
to the `quantities` that are printed. `entries` puts it on a sheet.
"""
