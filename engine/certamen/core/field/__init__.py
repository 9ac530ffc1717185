"""The geometry of a place: walls, ground, routes and sight. Rules reach it through `Space`."""
