"""Reading AICR's recipes and data folders."""
