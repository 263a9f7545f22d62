"""The chase: stage after stage on one clock, with crumbs and a cat."""
