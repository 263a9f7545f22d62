"""From a maze to answers: one route, every route, and how many there are."""
