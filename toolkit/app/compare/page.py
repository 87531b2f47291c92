from toolkit.app.kit.picker import recipe_picker


def show() -> None:
    recipe_picker()
