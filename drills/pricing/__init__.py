"""What going all in is worth. The drills, the lookup and the judge all ask this package."""
