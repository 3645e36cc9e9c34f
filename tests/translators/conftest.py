from translators.fixtures import *  # noqa: F403
