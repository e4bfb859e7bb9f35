"""``rummispec lint``: is each file well formed, and does the reference agree with it?"""
