def close_cage(cage):
    """Lock the cage, and list each consignment in it for the courier."""
    cage.locked = True
    return sorted(box.tracking_number for box in cage.boxes)
