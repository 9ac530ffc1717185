"""Ars Magica 5th and Definitive Edition."""
