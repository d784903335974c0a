"""What the fork server loads once, and each bot that is forked from it would load at its start.

It reads no setting and starts no thread, so a forked bot is as a new one would be a second or two later.
"""

import gc
import os
import sys

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _load():
    import nightcaller.cli.run
    import nightcaller.reports.replay  # noqa: F401
    import nightcaller_cogs.launch  # noqa: F401
    from nightcaller.agents.undercover.lexicon import lexicon
    from nightcaller.agents.werewolf.hearing import hear
    from nightcaller.kits import GAMES, kit_for
    from nightcaller.narration.words import Words
    from nightcaller_cogs.easel import EASEL
    from nightcaller_data import DEFAULT_LANGUAGE, LANGUAGES

    for game in GAMES:
        kit_for(game)
    for language in LANGUAGES:
        Words(language)("done")
        hear("I checked 2, vote 3. 我验了2号，出3号", 1, {1: "", 2: "", 3: ""}, language)
    lexicon(DEFAULT_LANGUAGE)
    EASEL._draw_cards()
    EASEL.close()


def run_bot(folder, env, log_path):
    """In the forked process: `nightcaller run`."""
    from nightcaller.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with log_path.open("ab") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
            stream.reconfigure(write_through=True)
    main(["run"])


gc.disable()
_load()
gc.freeze()
gc.enable()
