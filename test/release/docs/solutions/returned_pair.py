def check_card(card):
    lines = {
        "falling diagonal": [card[i][i] for i in range(5)],
        "rising diagonal": [card[i][4 - i] for i in range(5)],
    }
    for i in range(5):
        lines[f"row {i}"] = card[i]
        lines[f"column {i}"] = [row[i] for row in card]
    for name, line in lines.items():
        # Unmarked numbers all differ, so five equal cells are five marks.
        if len(set(line)) == 1:
            return True, name
    return False, None
