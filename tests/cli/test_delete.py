def test_a_bank_is_deleted_only_by_its_name(proposed, home):
    proposed("create", "kept", "--name", "Machine learning")
    assert "Nothing was deleted" in proposed.error("delete", "kept", "--name", "kept")
    proposed("delete", "ml", input="ml\n")
    assert "no bank named" in proposed.error("stats", "ml")
    assert "Concepts: 0" in proposed("stats", "kept")
