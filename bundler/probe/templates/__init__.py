"""Reading a chart's templates, to learn which values they may read and when."""
