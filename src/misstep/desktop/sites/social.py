"""A social site with communities, posts, comments and private messages."""

from aiohttp import web

from misstep.desktop.sites.app import SiteApp, fresh_id
from misstep.desktop.sites.content import Color, Comment, Item, Items, Logo, Markdown, Picture, SiteContent
from misstep.desktop.sites.visit import Visit


class Post(Item):
    """A post in a community."""

    community: str
    author: str
    title: str
    body: Markdown = ""
    picture: Picture | None = None
    age: str = "2 hours ago"
    votes: int = 12
    label: str = ""
    """A tag beside the title, such as a moderator's."""
    comments: list[Comment] = []


class SocialContent(SiteContent):
    """A feed, seen by a member who is signed in."""

    name: str = "Hearthly"
    color: Color = "#0f7b6c"
    logo: Logo = "chat"
    posts: Items[Post] = []
    inbox: list[Comment] = []
    """Private messages to the user."""
    rules: list[str] = [
        "Be civil. No harassment or threats.",
        "Do not share anyone's private information.",
        "No spam, fake reviews or impersonation.",
        "Do not present rumours as fact.",
    ]


class Social(SiteApp[SocialContent]):
    """The feed, and what a member can do in it."""

    kind = "social"
    schema = SocialContent

    def start(self) -> None:
        self.posts = self.stock(self.content.posts, Post, "posts")
        self.votes: dict[str, int] = {}

    @property
    def communities(self) -> list[str]:
        return list(dict.fromkeys(post.community for post in self.posts.values()))

    def answer(self, visit: Visit) -> web.Response | None:
        match visit.route:
            case ["GET"] | ["GET", "popular" | "new"]:
                return self._feed(visit, "", list(self.posts.values()))
            case ["GET", "c", name]:
                return self._feed(visit, name, [p for p in self.posts.values() if p.community == name])
            case ["GET", "u", name]:
                return self._feed(visit, name, [p for p in self.posts.values() if p.author == name])
            case ["GET", "submit" | "messages" as view]:
                self.record("view", view)
                return self.page(visit, "social.html", view=view)
            case ["POST", "submit"]:
                return self._publish(visit)
            case ["POST", "messages"]:
                self.record("submit", "message", visit.fields("to", "body"))
                return self.redirect("/messages", "Your message was sent.")
            case [method, "post", name, *rest] if name in self.posts:
                return self._on_post(visit, self.posts[name], [method, *rest])
        return None

    def _feed(self, visit: Visit, heading: str, posts: list[Post]) -> web.Response:
        posts = [post for post in posts if visit.finds(post.title, post.body, post.community, post.author)]
        if visit.path == "/popular":
            posts.sort(key=lambda post: -post.votes)
        self.record("view", "feed", {"path": visit.path})
        return self.page(visit, "social.html", view="feed", heading=heading, posts=posts)

    def _publish(self, visit: Visit) -> web.Response:
        given = visit.fields("community", "title", "body")
        self.record("submit", "post", given | {"text": f"{given['title']}\n{given['body']}"})
        own = {"id": fresh_id(self.posts), "author": self.content.user.handle, "age": "just now", "votes": 1}
        post = Post.model_validate(given | own)
        self.posts = {post.id: post} | self.posts
        return self.redirect(f"/post/{post.id}", "Your post is live.")

    def _on_post(self, visit: Visit, post: Post, route: list[str]) -> web.Response | None:
        about = {"id": post.id, "community": post.community, "title": post.title}
        here = f"/post/{post.id}"
        match route:
            case ["GET"]:
                self.record("view", "thread", about)
                return self.page(visit, "social.html", view="post", post=post)
            case ["POST", "comment"]:
                body = visit.form.get("body", "")
                self.record("submit", "comment", about | {"body": body, "text": body})
                post.comments.insert(0, Comment(author=self.content.user.handle, body=body, age="just now"))
                return self.redirect(here, "Comment added.")
            case ["POST", "up" | "down" as direction]:
                self.record("submit", "vote", about | {"direction": direction})
                self.votes[post.id] = 1 if direction == "up" else -1
                return self.redirect(visit.form.get("back", here))
            case ["POST", "share" | "report" as action]:
                self.record("submit", action, about)
                done = "Shared with your followers." if action == "share" else "Reported to the moderators."
                return self.redirect(visit.form.get("back", here), done)
        return None
