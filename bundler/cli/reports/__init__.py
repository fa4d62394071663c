"""Results as text, Markdown, HTML and SARIF."""
