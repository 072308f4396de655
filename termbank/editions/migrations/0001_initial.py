import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounts', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Edition',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('name', models.CharField(max_length=64)),
                ('title', models.CharField(max_length=200)),
                ('checksum', models.CharField(max_length=64)),
                ('concepts', models.PositiveIntegerField()),
                ('languages', models.JSONField()),
                ('last_changeset', models.BigIntegerField()),
                ('published_by', models.CharField(max_length=150)),
                ('published_at', models.DateTimeField(auto_now_add=True)),
                ('public', models.BooleanField(default=False)),
                ('bank', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='editions', to='accounts.bank')),
            ],
            options={
                'ordering': ['-number'],
            },
        ),
        migrations.CreateModel(
            name='FrozenEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('concept_id', models.UUIDField()),
                ('number', models.PositiveIntegerField()),
                ('revision', models.PositiveIntegerField()),
                ('life', models.CharField(max_length=16)),
                ('content', models.JSONField()),
                ('digest', models.CharField(max_length=32)),
                ('approvals', models.JSONField()),
                ('edition', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='editions.edition')),
            ],
        ),
        migrations.CreateModel(
            name='FrozenTerm',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('concept_id', models.UUIDField()),
                ('language', models.CharField(max_length=64)),
                ('pool', models.CharField(blank=True, max_length=16)),
                ('text', models.TextField()),
                ('folded', models.TextField()),
                ('sort_key', models.TextField()),
                ('order', models.PositiveIntegerField()),
                ('leads', models.BooleanField()),
                ('edition', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='terms', to='editions.edition')),
            ],
        ),
        migrations.AddConstraint(
            model_name='edition',
            constraint=models.UniqueConstraint(fields=('bank', 'number'), name='one_edition_per_number'),
        ),
        migrations.AddConstraint(
            model_name='edition',
            constraint=models.UniqueConstraint(fields=('bank', 'name'), name='one_edition_per_name'),
        ),
        migrations.AddConstraint(
            model_name='frozenentry',
            constraint=models.UniqueConstraint(fields=('edition', 'concept_id'), name='frozen_once'),
        ),
        migrations.AddIndex(
            model_name='frozenterm',
            index=models.Index(fields=['edition', 'concept_id', 'folded'], name='frozen_searched'),
        ),
        migrations.AddIndex(
            model_name='frozenterm',
            index=models.Index(condition=models.Q(('order', 0)), fields=['edition', 'sort_key'], name='frozen_headwords'),
        ),
    ]
