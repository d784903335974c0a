"""What to tell an operator whose bot runs in the project's image, where files and addresses differ."""

import os

HOW_TO_MOUNT_PERSONAS = (
    "Put it in the folder personas beside compose.yaml, and set NIGHTCALLER_PERSONAS=personas/<its name>."
)
HOW_TO_REACH_THE_HOST = (
    "In Docker, localhost is the container. For a server on the host, name host.docker.internal, as in "
    "OLLAMA_BASE_URL=http://host.docker.internal:11434/v1, and let it listen there (see docs/hosting.md)."
)


def inside() -> bool:
    """The Dockerfile sets this variable."""
    return bool(os.environ.get("RUNNING_IN_DOCKER"))
