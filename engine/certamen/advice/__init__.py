"""Searches by playing many fights: the best action now, and the best lines of tactics."""
