"""The teacher's own questions: lines of plain text, the sets they make, and more like them."""
