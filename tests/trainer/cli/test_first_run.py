"""What a command says when it has to compile."""

from tests.trainer.cli.commands import python


def test_only_the_run_that_compiles_says_so(tmp_path):
    main = "from trainer.cli import main; main()"
    arguments = ["icm", "--stacks", "5,3,2", "--payouts", "70,30", "--json"]
    first, second = (python(main, *arguments, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2))
    (line,) = first.stderr.splitlines()
    assert line.startswith(b"Compiling the exact engine")
    assert (second.stdout, second.stderr) == (first.stdout, b"")
