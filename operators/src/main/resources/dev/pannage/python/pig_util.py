"""The names that functions written for Pig's streaming_python import."""

import logging


def outputSchema(schema):
    """Declares a function's result. The compiler reads the schema from the file's text."""
    return lambda function: function


class udf_logging:
    """Sets the level of the root logger, which writes to standard error."""

    udf_log_level = logging.INFO

    @classmethod
    def _set(cls, level):
        cls.udf_log_level = level
        logging.getLogger().setLevel(level)

    @classmethod
    def set_log_level_error(cls):
        cls._set(logging.ERROR)

    @classmethod
    def set_log_level_warn(cls):
        cls._set(logging.WARNING)

    @classmethod
    def set_log_level_info(cls):
        cls._set(logging.INFO)

    @classmethod
    def set_log_level_debug(cls):
        cls._set(logging.DEBUG)
