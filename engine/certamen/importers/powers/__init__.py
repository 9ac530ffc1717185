"""Reads what a power, a spell or an enchantment does from the words that describe it.

A `description` is cut into sentences. The tables of `deeds`, `boons` and `terms` hold the `phrases`
that give findings, and `assembly` makes effects of those. `reading` sets the result against
whatever the library has by that name, and `entries` writes it on a sheet.
"""
