"""Word ladders: turn one word into another a letter at a time, through listed words.

>>> import wordladder
>>> graph = wordladder.Graph(["hot", "dot", "dog", "cog"])
>>> graph.solve("hit", "cog")
['hit', 'hot', 'dot', 'dog', 'cog']
"""

from . import _core
from ._graph import Graph
from ._results import Answer, Gap, Hint, Puzzle, Statistics, Summary, Verdict, WordListWarning

__all__ = [
    "Answer",
    "Gap",
    "Graph",
    "Hint",
    "Puzzle",
    "Statistics",
    "Summary",
    "Verdict",
    "WordListWarning",
]
__version__: str = _core.version

# Pickles name a class by its module, and must not depend on the private ones.
for _name in __all__:
    globals()[_name].__module__ = __name__
