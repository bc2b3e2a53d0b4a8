"""Homework: a student's own problem, typed into a page and worked one step at a time."""
