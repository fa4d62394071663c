"""The one engine that renders a chart with changed values and sees what differs."""
