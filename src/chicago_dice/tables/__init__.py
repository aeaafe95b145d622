"""Running tables: who may act, saving, telling the watchers, timers and bots."""
