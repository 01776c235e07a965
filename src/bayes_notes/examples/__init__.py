"""The course that ships with the package: its numbers, problems and explorers.

A module in another course's `examples/` folder is found here too, ahead of one of the same name.
"""

from bayes_notes.authoring.finding import search_path

__path__[:] = search_path()
