"""Table Football. The public Python names are in `tablefootball.api`; every other module is internal."""

__version__ = "2.0.0"
