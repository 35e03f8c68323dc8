"""What one record says of itself: from header styles to fields, and from fields to their meaning."""
