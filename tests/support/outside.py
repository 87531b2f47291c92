"""The users are children: no page may ask anything of another machine."""

import re

_OUTSIDE = re.compile(r"^(?:https?|wss?)://(?!(?:127\.0\.0\.1|localhost)(?::\d+)?/)")


def note_outside_requests(context, urls):
    """Add to `urls` each such request from the pages that a browser profile opens from now on."""

    def note(request):
        if _OUTSIDE.match(request.url):
            urls.append(request.url)

    context.on("request", note)
    context.on("page", lambda page: page.on("websocket", note))
