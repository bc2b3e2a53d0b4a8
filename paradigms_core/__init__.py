"""The algorithms, data and widgets of the Learning Paradigms course.

Import what you need by name, as in `from paradigms_core import kmeans, widgets`. Nothing is
imported here, so that an algorithm costs no more than numpy to load.
"""
