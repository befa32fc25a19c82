<testsuite name="cart">
  <testcase name="adds" file="cart.test.js" line="3"></testcase>
  <testcase name="halves" file="cart.test.js" line="4"></testcase>
</testsuite>
