"""Where input comes from: cluster files and flags, GitOps repositories and AICR."""
